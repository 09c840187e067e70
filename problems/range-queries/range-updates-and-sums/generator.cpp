// Generator: SIZE bounds n and q.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    // Replacements keep the values small, so the largest sums need a shape without them.
    const Shape only_additions = query_shape("only-additions", {1, 1'000'000, {"1 a b x", "3 a b"}},
                                             {high_values, long_range, QueryMix::updates});
    return generate_array_queries(argc, argv, {1, 1'000'000, {"1 a b x", "2 a b x", "3 a b"}},
                                  only_additions);
}
