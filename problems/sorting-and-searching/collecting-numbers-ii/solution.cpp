// Collecting Numbers II: moving a value changes only the two pairs that it is in. O(n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> x(n + 1), position(n + 2);
    for (int i = 1; i <= n; ++i) {
        cin >> x[i];
        position[x[i]] = i;
    }
    position[n + 1] = n + 1;
    const auto breaks_after = [&](int value) { return position[value + 1] < position[value]; };
    int rounds = 1;
    for (int value = 1; value < n; ++value) rounds += breaks_after(value);
    const auto place = [&](int value, int at) {
        rounds -= breaks_after(value - 1) + breaks_after(value);
        position[value] = at;
        rounds += breaks_after(value - 1) + breaks_after(value);
    };
    while (m--) {
        int a, b;
        cin >> a >> b;
        swap(x[a], x[b]);
        place(x[a], a);
        place(x[b], b);
        cout << rounds << '\n';
    }
}
