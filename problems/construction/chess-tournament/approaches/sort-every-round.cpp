// Havel-Hakimi with a fresh sort for every player. O(n^2 log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<int, int>> players(n), games;  // a player is a wish and a number
    for (int i = 0; i < n; ++i) {
        cin >> players[i].first;
        players[i].second = i + 1;
    }
    while (!players.empty()) {
        sort(players.begin(), players.end());
        const auto [wish, player] = players.back();
        players.pop_back();
        auto opponent = players.rbegin();
        for (int game = 0; game < wish; ++game, ++opponent) {
            if (opponent == players.rend() || opponent->first == 0) {
                cout << "IMPOSSIBLE\n";
                return 0;
            }
            --opponent->first;
            games.emplace_back(player, opponent->second);
        }
    }
    cout << games.size() << '\n';
    for (const auto& [one, other] : games) cout << one << ' ' << other << '\n';
}
