// Each level holds the sums of blocks of 32 entries of the level below. Four levels suffice.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<long long>> levels(4, vector<long long>(n));
    const auto assign = [&](int i, int value) {
        const long long change = value - levels[0][i];
        for (auto& level : levels) {
            level[i] += change;
            i /= 32;
        }
    };
    for (int i = 0, value; i < n && cin >> value; ++i) assign(i, value);
    for (int type, a, b; cin >> type >> a >> b;) {
        --a;
        if (type == 1) {
            assign(a, b);
            continue;
        }
        long long sum = 0;
        for (const auto& level : levels) {
            while (a < b && a % 32 != 0) sum += level[a++];
            while (a < b && b % 32 != 0) sum += level[--b];
            a /= 32;
            b /= 32;
        }
        cout << sum << '\n';
    }
}
