// Chess Tournament: Havel-Hakimi. The most eager player meets the next most eager ones.
// O((n + games) log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    priority_queue<pair<int, int>> waiting;  // games still wanted, and player
    for (int player = 1; player <= n; ++player) {
        int wish;
        cin >> wish;
        if (wish > 0) waiting.emplace(wish, player);
    }
    vector<pair<int, int>> games;
    while (!waiting.empty()) {
        const auto [wish, player] = waiting.top();
        waiting.pop();
        if (wish > static_cast<int>(waiting.size())) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        vector<pair<int, int>> opponents(wish);
        for (auto& opponent : opponents) {
            opponent = waiting.top();
            waiting.pop();
        }
        for (const auto& [wanted, opponent] : opponents) {
            games.emplace_back(player, opponent);
            if (wanted > 1) waiting.emplace(wanted - 1, opponent);
        }
    }
    cout << games.size() << '\n';
    for (const auto& [one, other] : games) cout << one << ' ' << other << '\n';
}
