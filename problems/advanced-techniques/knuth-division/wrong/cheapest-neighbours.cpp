// Works backwards, and always joins the two neighbours with the least sum.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n);
    for (long long& value : x) cin >> value;
    long long total = 0;
    while (--n) {
        int best = 0;
        for (int i = 1; i < n; ++i) {
            if (x[i] + x[i + 1] < x[best] + x[best + 1]) best = i;
        }
        x[best] += x[best + 1];
        total += x[best];
        x.erase(x.begin() + best + 1);
    }
    cout << total << '\n';
}
