#include "shared/scene/draw_list.h"

#include <glm/ext/matrix_transform.hpp>

namespace gantry {

glm::mat3 Pose::basis() const {
    glm::mat4 matrix(1);
    if (rotation != glm::vec3(0)) {
        matrix = glm::rotate(matrix, glm::radians(rotation.z), {0, 0, 1});
        matrix = glm::rotate(matrix, glm::radians(rotation.y), {0, 1, 0});
        matrix = glm::rotate(matrix, glm::radians(rotation.x), {1, 0, 0});
    }
    return glm::mat3(glm::scale(matrix, scale));
}

} // namespace gantry
