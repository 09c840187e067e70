// Generator: SIZE is n, or 3 if that is more.
#include "toolkit.hpp"
#include "polygons.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_lone_polygons(argc, argv); }
