#define ENLARGED
#include "sprite.frag"
