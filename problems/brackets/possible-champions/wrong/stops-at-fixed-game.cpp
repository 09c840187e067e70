// Wrong: carries a change upwards only through open games, as if a fixed game hid both its sides.
#include <iostream>
#include <vector>

int main() {
    int rounds, changes;
    std::cin >> rounds;
    const int teams = 1 << rounds;
    std::vector<char> result(teams);
    std::vector<int> count(2 << rounds, 1);
    const auto read_game = [&](int node) {
        std::cin >> result[node];
        do {
            count[node] = 0;
            if (result[node] != '0') count[node] += count[2 * node];
            if (result[node] != '1') count[node] += count[2 * node + 1];
            node /= 2;
        } while (result[node] == '?');
    };
    for (int game = 1; game < teams; ++game) read_game(teams - game);
    std::cin >> changes;
    for (int game; changes > 0 && std::cin >> game; --changes) {
        read_game(teams - game);
        std::cout << count[1] << '\n';
    }
}
