// Binary search for the flow from child n to child 1 at which the cost stops falling.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n), b(n);
    for (int& amount : a) cin >> amount;
    for (int& amount : b) cin >> amount;
    const auto cost = [&](long long passed) {
        long long steps = 0;
        for (int i = 0; i < n; ++i) {
            passed += a[i] - b[i];
            steps += abs(passed);
        }
        return steps;
    };
    long long low = -1'000'000LL * n, high = -low;
    while (low < high) {
        const long long middle = low + (high - low) / 2;
        if (cost(middle + 1) < cost(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    cout << cost(low) << '\n';
}
