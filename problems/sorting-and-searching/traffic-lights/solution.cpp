// Traffic Lights: take the lights down in reverse order, so that stretches only merge. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int x, n;
    cin >> x >> n;
    vector<int> position(n + 2);  // the lights are 1 to n, and the ends are 0 and n + 1
    for (int i = 1; i <= n; ++i) cin >> position[i];
    position[n + 1] = x;
    vector<int> order(n + 2), left(n + 2), right(n + 2), answers(n + 1);
    iota(order.begin(), order.end(), 0);
    sort(order.begin(), order.end(), [&](int a, int b) { return position[a] < position[b]; });
    int longest = 0;
    const auto link = [&](int a, int b) {
        right[a] = b;
        left[b] = a;
        longest = max(longest, position[b] - position[a]);
    };
    for (int i = 0; i <= n; ++i) link(order[i], order[i + 1]);
    for (int i = n; i >= 1; --i) {
        answers[i] = longest;
        link(left[i], right[i]);
    }
    for (int i = 1; i <= n; ++i) cout << answers[i] << (i < n ? ' ' : '\n');
}
