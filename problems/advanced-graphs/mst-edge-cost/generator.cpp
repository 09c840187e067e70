// Generator: SIZE is n, but at least 2. There are up to 2n edges.
#include "toolkit.hpp"
#include "spanning_weights.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_spanning_weights(argc, argv); }
