// Validator: n and m, and n + m different sites.
#include "toolkit.hpp"
#include "campsite_maps.hpp"

using namespace toolkit;

int main() { return validate(read_campsites); }
