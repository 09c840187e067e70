// Generator: SIZE is n. The shape narrow asks for a row near the top, and whole for the bottom.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

using namespace toolkit;

// n - k is the largest number below n that has only ones in binary.
long long after_most_jumps(Random&, long long size) {
    return size + 1 - static_cast<long long>(std::bit_floor(static_cast<std::uint64_t>(size)));
}

int main(int argc, char** argv) {
    return generate_windows(
        argc, argv, 1,
        Shape{"most-jumps", with_maker(window_writer(1, after_most_jumps), wide_values)});
}
