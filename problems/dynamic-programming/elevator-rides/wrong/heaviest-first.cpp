// Takes the people from the heaviest down, and puts each into the first ride with room.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> w(n), loads(n);
    for (int& weight : w) cin >> weight;
    sort(w.rbegin(), w.rend());
    for (const int weight : w) {
        int ride = 0;
        while (loads[ride] + weight > x) ++ride;
        loads[ride] += weight;
    }
    cout << n - count(loads.begin(), loads.end(), 0) << '\n';
}
