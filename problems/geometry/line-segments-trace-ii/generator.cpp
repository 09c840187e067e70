// Generator: SIZE bounds n and m.
#include "toolkit.hpp"
#include "envelopes.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_traces(argc, argv, LineExtent::partial); }
