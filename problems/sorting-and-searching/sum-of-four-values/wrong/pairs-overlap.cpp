// Stores all the pairs first, and takes any two with the right total. It avoids only taking the
// same pair twice.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    map<int, pair<int, int>> pairs;
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < j; ++i) pairs[a[i] + a[j]] = {i + 1, j + 1};
    }
    for (int j = 0; j < n; ++j) {
        for (int i = 0; i < j; ++i) {
            const auto found = pairs.find(x - a[i] - a[j]);
            if (found == pairs.end() || found->second == pair{i + 1, j + 1}) continue;
            cout << i + 1 << ' ' << j + 1 << ' ' << found->second.first << ' '
                 << found->second.second << '\n';
            return 0;
        }
    }
    cout << "IMPOSSIBLE\n";
}
