// Wrong: never takes more than 3 cows, so every room lasts a / 4 rounds. Gives 4, 5 to Nhoj.
#include <iostream>
#include <vector>

bool john_wins(const std::vector<int>& rooms) {
    int deciding = rooms.front();
    for (const int cows : rooms) {
        if (cows / 4 < deciding / 4) deciding = cows;
    }
    return deciding % 4 != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int count;
        std::cin >> count;
        std::vector<int> rooms(count);
        for (int& cows : rooms) std::cin >> cows;
        std::cout << (john_wins(rooms) ? "Farmer John" : "Farmer Nhoj") << '\n';
    }
}
