// Generator: SIZE bounds n and m.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_array_queries(argc, argv,
                                  {0, 1'000'000'000, {"1 a b", "2 a b"}, 200'000, 100'000});
}
