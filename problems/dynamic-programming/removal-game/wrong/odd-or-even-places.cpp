// Gives the first player all the odd places or all the even ones, whichever are worth more.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    array<long long, 2> sums{};
    for (int i = 0, card; cin >> card; ++i) sums[i % 2] += card;
    cout << max(sums[0], sums[1]) << '\n';
}
