// Generator: N is SIZE, and its square bounds the values of the first four shapes.
#include "toolkit.hpp"
#include "hash_collisions.hpp"
#include "sequences.hpp"

using namespace toolkit;

// Draws each value from its index, the number of values and the highest one allowed.
Shape sequence(std::string_view name, long long (*draw)(Random&, long long, long long, long long)) {
    return {name, [draw](Random& random, long long size) {
                const long long highest = std::min(size * size, 1'000'000'000LL);
                Integers values;
                for (long long i = 0; i < size; ++i)
                    values.push_back(draw(random, i, size, highest));
                print_line(size);
                print_line(values);
            }};
}

long long any_value(Random& random, long long, long long, long long highest) {
    return random.integer(0, highest);
}

// So few different values that equal ones would lengthen the answer.
long long repeats(Random& random, long long, long long count, long long) {
    return random.integer(0, 2 + count / 100);
}

// A slow climb with noise and ties: a long table whose last entries keep being replaced.
long long drifting(Random& random, long long index, long long, long long highest) {
    return std::min(highest, index / 2 + random.integer(0, 4));
}

// Strictly increasing, for the longest table and output.
long long rising(Random& random, long long index, long long count, long long highest) {
    const long long stride = highest / count;
    return index * stride + random.integer(1, stride);
}

int main(int argc, char** argv) {
    const SequenceWriter write = counted_sequence(0, 1'000'000'000);
    return generate(argc, argv,
                    {sequence("random", any_value),
                     sequence("repeats", repeats),
                     sequence("drifting", drifting),
                     sequence("rising", rising),
                     {"extreme", with_maker(write, extreme_values)},
                     {"equal", with_maker(write, equal_values)},
                     {"reversed", with_maker(write, reversed_values)},
                     {"organ-pipe", with_maker(write, organ_pipe_values)},
                     {"colliding", with_maker(write, colliding_keys<HashTable::gcc_9>)}});
}
