// Searches with upper_bound, and so lets a value follow its equal.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n;
    vector<int> tails(n, INT_MAX);
    while (cin >> x) *upper_bound(tails.begin(), tails.end(), x) = x;
    cout << n - count(tails.begin(), tails.end(), INT_MAX) << '\n';
}
