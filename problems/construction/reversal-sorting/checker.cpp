// Checker: accepts any n or fewer reversals that sort the list. It applies them in batches, to
// slices of the list as it was before the batch.
#include "toolkit.hpp"

using namespace toolkit;

struct Slice {
    int begin, length;
    bool backwards;
};

// Makes a slice start after `count` numbers, and returns its index.
int cut(std::vector<Slice>& slices, int count) {
    int i = 0;
    while (count > 0 && count >= slices[i].length) count -= slices[i++].length;
    if (count == 0) return i;
    Slice rest = slices[i];
    rest.length -= count;
    slices[i].length = count;
    if (rest.backwards) {
        slices[i].begin += rest.length;
    } else {
        rest.begin += count;
    }
    slices.insert(slices.begin() + i + 1, rest);
    return i + 1;
}

void apply_batch(Reader& output, long long reversals, std::vector<int>& values) {
    const int n = static_cast<int>(values.size());
    std::vector<Slice> slices{{0, n, false}};
    for (; reversals > 0; --reversals) {
        const int a = static_cast<int>(output.integer("a", 1, n));
        const int b = static_cast<int>(output.integer("b", a, n));
        const int first = cut(slices, a - 1);
        const int end = cut(slices, b);
        std::reverse(slices.begin() + first, slices.begin() + end);
        for (int i = first; i < end; ++i) slices[i].backwards = !slices[i].backwards;
    }
    const std::vector<int> before = values;
    auto out = values.begin();
    for (const auto& [begin, length, backwards] : slices) {
        const auto from = before.begin() + begin;
        out = backwards ? std::reverse_copy(from, from + length, out)
                        : std::copy_n(from, length, out);
    }
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader&, Reader& output) {
        constexpr long long kBatch = 400;
        const long long n = input.integer("n");
        const Integers given = input.integers("x", n);
        std::vector<int> values(given.begin(), given.end());
        for (long long left = output.integer("k", 0, n); left > 0; left -= kBatch) {
            apply_batch(output, std::min(left, kBatch), values);
        }
        output.require(std::is_sorted(values.begin(), values.end()), "the list is not sorted");
    });
}
