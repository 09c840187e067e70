// Generator: SIZE is n. The shape says where the removals happen.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

// choose gives the position to remove from a list of the given length.
Shape removing(std::string_view name, long long (*choose)(Random&, long long length)) {
    return {name, [=](Random& random, long long size) {
                print_line(size);
                const SequenceMaker make =
                    size < 100 && random.one_in(4) ? extreme_values : distinct_values;
                print_line(make(random, size, 1, 1'000'000'000));
                Integers positions;
                for (long long length = size; length > 0; --length) {
                    positions.push_back(choose(random, length));
                }
                print_line(positions);
            }};
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {removing("random", [](Random& random,
                                           long long length) { return random.integer(1, length); }),
                     removing("front", [](Random&, long long) { return 1LL; }),
                     removing("middle", [](Random&, long long length) { return length / 2 + 1; }),
                     removing("back", [](Random&, long long length) { return length; })});
}
