// Interactor: reverses parts of the secret, and counts its inversions afresh after each.
#include "toolkit.hpp"

using namespace toolkit;

// The values seen so far are counted in blocks of 32, and within each block. O(n) short steps.
long long inversions(const Integers& values) {
    short in_higher_blocks[32] = {};
    short higher_in_block[32][32] = {};
    long long count = 0;
    for (const long long value : values) {
        const short block = static_cast<short>(value / 32);
        const short place = static_cast<short>(value % 32);
        count += in_higher_blocks[block] + higher_in_block[block][place];
        for (short i = 0; i < 32; ++i) in_higher_blocks[i] += i < block;
        for (short i = 0; i < 32; ++i) higher_in_block[block][i] += i < place;
    }
    return count;
}

void play(Reader& input, Reader& output) {
    const long long n = input.integer("n", 1, 1000);
    Integers values = input.integers("a", n, 1, n);
    send_line(n);
    for (long long left = 4 * n; left > 0; --left) {
        const long long first = output.integer("i", 1, n);
        const long long last = output.integer("j", first, n);
        std::reverse(values.begin() + first - 1, values.begin() + last);
        const long long count = inversions(values);
        send_line(count);
        if (count == 0) return;
    }
    output.fail("the list is not sorted after " + std::to_string(4 * n) + " operations");
}

int main(int argc, char** argv) { return interact(argc, argv, play); }
