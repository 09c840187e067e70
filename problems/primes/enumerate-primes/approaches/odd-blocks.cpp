// A segmented sieve without the wheel: a byte for each odd number, one block at a time.
// O(n log log n) time, O(sqrt n) memory besides the list.
#include <algorithm>
#include <iostream>
#include <vector>

// Slot i stands for the number 2i + 1.
constexpr int kBlockSlots = 1 << 15;

struct Striker {
    int prime;
    int next_slot;  // from the start of the current block
};

// All the odd primes up to the root of limit, each aimed at its square.
std::vector<Striker> make_strikers(int limit) {
    std::vector<Striker> strikers;
    for (int odd = 3; odd * odd <= limit; odd += 2) {
        const auto divides = [odd](const Striker& striker) { return odd % striker.prime == 0; };
        if (std::none_of(strikers.begin(), strikers.end(), divides)) {
            strikers.push_back({odd, odd * odd / 2});
        }
    }
    return strikers;
}

int main() {
    std::ios::sync_with_stdio(false);
    int limit, stride, wanted;
    std::cin >> limit >> stride >> wanted;

    std::vector<Striker> strikers = make_strikers(limit);
    std::vector<int> listed;
    int count = 0;
    const int slots = limit == 1 ? 0 : (limit + 1) / 2;
    for (int start = 0; start < slots; start += kBlockSlots) {
        std::vector<char> standing(kBlockSlots, 1);
        char* const block = standing.data();
        for (Striker& striker : strikers) {
            auto [prime, slot] = striker;
            for (; slot < kBlockSlots; slot += prime) block[slot] = 0;
            striker.next_slot = slot - kBlockSlots;
        }
        for (int slot = 0; slot < std::min(kBlockSlots, slots - start); ++slot) {
            count += block[slot];
            if (count <= wanted) continue;
            listed.push_back(std::max(2, 2 * (start + slot) + 1));  // the slot of 1 serves for 2
            wanted += stride;
        }
    }
    std::cout << count << ' ' << listed.size() << '\n';
    for (std::size_t i = 0; i < listed.size(); ++i) std::cout << (i > 0 ? " " : "") << listed[i];
    std::cout << '\n';
}
