#define NEAR
#include "art.frag"
