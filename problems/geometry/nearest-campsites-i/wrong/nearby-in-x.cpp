// Compares each free site with only 100 reserved sites on either side in order of x.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, answer = 0;
    cin >> n >> m;
    vector<pair<int, int>> reserved(n);
    for (auto& [x, y] : reserved) cin >> x >> y;
    sort(reserved.begin(), reserved.end());
    while (m--) {
        int x, y, least = INT_MAX;
        cin >> x >> y;
        const int place =
            lower_bound(reserved.begin(), reserved.end(), pair{x, y}) - reserved.begin();
        for (int i = max(0, place - 100); i < min(n, place + 100); ++i)
            least = min(least, abs(reserved[i].first - x) + abs(reserved[i].second - y));
        answer = max(answer, least);
    }
    cout << answer << '\n';
}
