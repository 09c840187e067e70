// Takes from each array the prefix with the largest average.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (const char separator : {' ', '\n'}) {
        pair<double, int> best;
        long long sum = 0;
        for (int i = 1, x; i <= n; ++i) {
            cin >> x;
            sum += x;
            best = max(best, {1.0 * sum / i, i});
        }
        cout << best.second << separator;
    }
}
