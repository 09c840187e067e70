// Adds the areas of the triangles at the first vertex, as if the polygon were convex.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n), y(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    __int128_t sum = 0;
    for (int i = 0; i < n; ++i) {
        const int j = (i + 1) % n;
        sum += abs((x[i] - x[0]) * (y[j] - y[0]) - (y[i] - y[0]) * (x[j] - x[0]));
    }
    cout << static_cast<long long>(sum) << '\n';
}
