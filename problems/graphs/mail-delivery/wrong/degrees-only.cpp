// Checks that the degrees are even, but not that every street was reached.
#include <bits/stdc++.h>
using namespace std;

set<int> streets[100'001];

void walk(int crossing) {
    while (!streets[crossing].empty()) {
        const int next = *streets[crossing].begin();
        streets[crossing].erase(next);
        streets[next].erase(crossing);
        walk(next);
    }
    cout << crossing << ' ';
}

int main() {
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        streets[a].insert(b);
        streets[b].insert(a);
    }
    if (any_of(streets, end(streets), [](const auto& ends) { return ends.size() % 2 == 1; })) {
        cout << "IMPOSSIBLE";
    } else {
        walk(1);
    }
    cout << '\n';
}
