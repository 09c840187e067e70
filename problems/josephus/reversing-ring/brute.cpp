// Brute force: walks round a doubly linked ring, one person at a time.
// O(nk), so every legal input is within reach.
#include <iostream>
#include <vector>

int main() {
    int n, k, m;
    std::cin >> n >> k >> m;
    std::vector<int> ahead(n + 1), behind(n + 1);
    for (int person = 1; person <= n; ++person) {
        ahead[person] = person % n + 1;
        behind[ahead[person]] = person;
    }
    int speaker = 1;
    for (int departure = 1; departure <= n; ++departure) {
        for (int count = 1; count < k; ++count) speaker = ahead[speaker];
        std::cout << speaker << '\n';
        ahead[behind[speaker]] = ahead[speaker];
        behind[ahead[speaker]] = behind[speaker];
        if (departure % m == 0) ahead.swap(behind);
        speaker = ahead[speaker];
    }
}
