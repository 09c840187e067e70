// Assumes that nobody ever has to wait.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> minutes(n);
    for (int& value : minutes) cin >> value;
    cout << accumulate(minutes.begin(), minutes.end(), 0LL) << '\n';
}
