// Generator: SIZE bounds n and q. Most bounds c and d are at or beside a value of the array.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_array_queries(argc, argv, {1, 1'000'000'000, {"a b c d"}});
}
