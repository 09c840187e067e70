// Generator: SIZE bounds n and q. The shape "high-updates" makes the largest values.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_array_queries(argc, argv, {1, 1'000'000'000, {"1 a b x", "2 k"}});
}
