// Takes the two lower bounds, the largest element and the average part, for the answer.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    const long long average = (accumulate(x.begin(), x.end(), 0LL) + k - 1) / k;
    cout << max<long long>(average, *max_element(x.begin(), x.end())) << '\n';
}
