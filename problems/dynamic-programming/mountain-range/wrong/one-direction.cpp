// Considers only the trips that always go left or always go right.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> h(n);
    for (int& height : h) cin >> height;
    size_t best = 0;
    for (int turn = 0; turn < 2; ++turn, reverse(h.begin(), h.end())) {
        vector<int> trip;
        for (const int height : h) {
            while (!trip.empty() && trip.back() <= height) trip.pop_back();
            trip.push_back(height);
            best = max(best, trip.size());
        }
    }
    cout << best << '\n';
}
