// Factory Machines: binary search for the first time that is enough. O(n log(k t)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    long long t;
    cin >> n >> t;
    vector<int> seconds(n);
    for (int& value : seconds) cin >> value;
    const auto suffices = [&](long long time) {
        long long made = 0;
        for (int i = 0; i < n && made < t; ++i) made += time / seconds[i];
        return made >= t;
    };
    long long too_short = 0, enough = t * *min_element(seconds.begin(), seconds.end());
    while (enough - too_short > 1) {
        const long long middle = (too_short + enough) / 2;
        if (suffices(middle)) {
            enough = middle;
        } else {
            too_short = middle;
        }
    }
    cout << enough << '\n';
}
