#define SKINNED
#include "textured.vert"
