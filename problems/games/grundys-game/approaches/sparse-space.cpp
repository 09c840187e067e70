// Too slow: computes the exact Grundy value of every heap up to n, with no cutoff.
// A few thousand splits a heap are enough (see the editorial), but 10^6 heaps take seconds.
#include <array>
#include <bitset>
#include <cstdlib>
#include <iostream>
#include <vector>

constexpr int kValues = 512;  // a power of two, so that xor stays below it

// The xor of two values is common exactly when just one of them is.
bool is_common(int value) { return std::bitset<16>(value / 2).count() % 2 == 1; }

class GrundyTable {
public:
    int value_of(int heap) {
        while (static_cast<int>(grundy_.size()) <= heap) {
            const int next = static_cast<int>(grundy_.size());
            grundy_.push_back(compute(next));
            if (!is_common(grundy_.back())) rare_heaps_.push_back(next);
        }
        return grundy_[heap];
    }

private:
    int compute(int heap) const {
        std::array<bool, kValues> reached{};
        for (const int part : rare_heaps_) {
            if (2 * part != heap) reached[grundy_[part] ^ grundy_[heap - part]] = true;
        }
        // A common value that is missing now will stay missing; a rare one may yet turn up.
        int part = 1;
        for (int value = 0; value < kValues; ++value) {
            for (; !reached[value]; ++part) {
                if (2 * part >= heap || is_common(value)) return value;
                reached[grundy_[part] ^ grundy_[heap - part]] = true;
            }
        }
        std::abort();  // no heap up to 10^6 has so large a value
    }

    std::vector<int> grundy_{0};
    std::vector<int> rare_heaps_;
};

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    GrundyTable table;
    int games;
    std::cin >> games;
    for (int heap; games > 0 && std::cin >> heap; --games) {
        std::cout << (table.value_of(heap) == 0 ? "second\n" : "first\n");
    }
}
