#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> prices) {
    int cheapest = prices[0], best = 0;
    for (int price : prices) {
        cheapest = min(cheapest, price);
        best = max(best, price - cheapest);
    }
    return best;
}
