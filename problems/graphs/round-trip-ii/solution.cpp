// Round Trip II: a flight to a city on the current depth-first path closes a cycle. O(n + m).
#include <bits/stdc++.h>
using namespace std;

enum class State { unseen, open, finished };

vector<vector<int>> flights;
vector<State> state;
vector<int> path;

// If this finds a cycle, the path ends with the city that it has met again.
bool finds_cycle(int city) {
    if (state[city] == State::finished) return false;
    path.push_back(city);
    if (state[city] == State::open) return true;
    state[city] = State::open;
    for (const int to : flights[city]) {
        if (finds_cycle(to)) return true;
    }
    state[city] = State::finished;
    path.pop_back();
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    flights.resize(n + 1);
    state.resize(n + 1, State::unseen);
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a].push_back(b);
    }
    for (int city = 1; city <= n; ++city) {
        if (!finds_cycle(city)) continue;
        path.erase(path.begin(), find(path.begin(), path.end(), path.back()));
        cout << path.size() << '\n';
        for (const int stop : path) cout << stop << ' ';
        cout << '\n';
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
