// Brute force: stands at the point and follows the boundary by eye. That is a full turn from
// inside, and none from outside.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> x(n), y(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    while (m--) {
        long long px, py;
        cin >> px >> py;
        double angle = 0;
        bool boundary = false;
        for (int i = 0, j = n - 1; i < n; j = i++) {
            const long long sine = (x[j] - px) * (y[i] - py) - (y[j] - py) * (x[i] - px);
            const long long cosine = (x[j] - px) * (x[i] - px) + (y[j] - py) * (y[i] - py);
            boundary |= sine == 0 && min(x[i], x[j]) <= px && px <= max(x[i], x[j]) &&
                        min(y[i], y[j]) <= py && py <= max(y[i], y[j]);
            angle += atan2(static_cast<double>(sine), static_cast<double>(cosine));
        }
        cout << (boundary ? "BOUNDARY\n" : abs(angle) > 3 ? "INSIDE\n" : "OUTSIDE\n");
    }
}
