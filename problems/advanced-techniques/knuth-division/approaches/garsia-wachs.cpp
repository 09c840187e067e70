// Garsia and Wachs: join the first two neighbours of which the left is no heavier than the element
// after them, and move their sum to the left past all lighter elements. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n + 2, LLONG_MAX);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    long long total = 0;
    while (--n) {
        auto place = x.begin() + 1;
        while (place[0] > place[2]) ++place;
        const long long sum = place[0] + place[1];
        total += sum;
        place = x.erase(place, place + 2);
        while (place[-1] < sum) --place;
        x.insert(place, sum);
    }
    cout << total << '\n';
}
