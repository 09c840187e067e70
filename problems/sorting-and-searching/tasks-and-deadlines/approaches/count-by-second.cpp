// If c tasks last s seconds or more, their s-th seconds delay 1 + 2 + ... + c finishing times.
// O(n + a).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> with_duration(1'000'001);
    long long points = 0, longer = 0;
    while (n--) {
        int duration, deadline;
        cin >> duration >> deadline;
        ++with_duration[duration];
        points += deadline;
    }
    for (int s = 1'000'000; s >= 1; --s) {
        longer += with_duration[s];
        points -= longer * (longer + 1) / 2;
    }
    cout << points << '\n';
}
