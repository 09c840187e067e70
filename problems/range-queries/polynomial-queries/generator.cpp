// Generator: SIZE bounds n and q. The shape "high-updates" has the largest sums.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_array_queries(argc, argv, {1, 1'000'000, {"1 a b", "2 a b"}});
}
