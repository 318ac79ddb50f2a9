#define SNAPPED
#include "enlarged_sprite.frag"
