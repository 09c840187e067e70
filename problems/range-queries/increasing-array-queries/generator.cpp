// Generator: SIZE bounds n and q. The shape "extreme" has the largest raises, and "organ-pipe" a
// deep stack.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_array_queries(argc, argv, {1, 1'000'000'000, {"a b"}});
}
