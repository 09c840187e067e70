// Too slow: follows the greedy choices one movie at a time. O(T + n q) for times up to T.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> hop(1'000'001, INT_MAX);
    for (int a, b; n-- > 0 && cin >> a >> b;) hop[a] = min(hop[a], b);
    for (int time = hop.size() - 2; time >= 1; --time) hop[time] = min(hop[time], hop[time + 1]);
    for (int a, b; cin >> a >> b;) {
        int watched = 0;
        for (; hop[a] <= b; a = hop[a]) ++watched;
        cout << watched << '\n';
    }
}
