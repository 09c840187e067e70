// Opens the schools one by one, each where it helps most, and never moves one.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<long long> c(n);
    for (long long& value : c) cin >> value;
    vector<int> walk(n, n);
    long long answer = 0;
    while (k--) {
        vector<long long> total(n);
        for (int school = 0; school < n; ++school) {
            for (int i = 0; i < n; ++i) total[school] += c[i] * min(walk[i], abs(i - school));
        }
        const int school = min_element(total.begin(), total.end()) - total.begin();
        for (int i = 0; i < n; ++i) walk[i] = min(walk[i], abs(i - school));
        answer = total[school];
    }
    cout << answer << '\n';
}
