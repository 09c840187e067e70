// Keeps the children in short arrays and passes over a whole array at a time. O(n sqrt n).
#include <cstddef>
#include <iostream>
#include <vector>

constexpr int kBlockSize = 1024;

int main() {
    std::ios::sync_with_stdio(false);
    int n, k;
    std::cin >> n >> k;
    std::vector<std::vector<int>> blocks((n + kBlockSize - 1) / kBlockSize);
    for (int seat = 0; seat < n; ++seat) blocks[seat / kBlockSize].push_back(seat + 1);

    auto block = blocks.begin();
    std::size_t offset = 0;
    for (int present = n; present > 0; --present) {
        offset += k % present;
        while (offset >= block->size()) {
            offset -= block->size();
            if (++block == blocks.end()) block = blocks.begin();
        }
        std::cout << (*block)[offset] << (present > 1 ? ' ' : '\n');
        block->erase(block->begin() + offset);
    }
}
