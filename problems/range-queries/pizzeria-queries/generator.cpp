// Generator: SIZE bounds n and q. In "dense" and "wandering" the distances matter as much as the
// prices.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_array_queries(argc, argv, {1, 1'000'000'000, {"1 k x", "2 k"}});
}
