// Generator: SIZE bounds n and m. The shapes are those of campsite_maps.hpp.
#include "toolkit.hpp"
#include "campsite_maps.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_campsites(argc, argv); }
