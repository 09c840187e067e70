// Generator: SIZE is n.
#include "toolkit.hpp"
#include "envelopes.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_line_queries(argc, argv, LineExtent::partial); }
